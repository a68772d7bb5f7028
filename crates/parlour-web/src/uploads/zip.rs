//! The files in a zip, each unpacked only if it is wanted and small enough.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use parlour_games::dilemma::class::Source;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

pub(super) const DAMAGED_FILE: &str = "It is damaged.";
const DAMAGED_ZIP: &str = "It is not a zip, or it is damaged.";

/// One file in a zip.
pub(super) struct Member<'a> {
    pub(super) path: String,
    /// When it was last changed. Only the order means anything.
    pub(super) changed: u32,
    /// Its size unpacked, as the zip states it. No more than that is ever unpacked.
    pub(super) size: usize,
    archive: &'a ZipSliceArchive<&'a [u8]>,
    record: ZipFileHeaderRecord<'a>,
}

/// Calls `visit` with each file for as long as it answers `true`.
pub(super) fn for_each_file(
    bytes: &[u8],
    visit: &mut dyn FnMut(&Member) -> bool,
) -> Result<(), &'static str> {
    let archive = ZipArchive::from_slice(bytes).map_err(|_| DAMAGED_ZIP)?;
    for record in archive.entries() {
        let record = record.map_err(|_| DAMAGED_ZIP)?;
        let time = record.last_modified_dos();
        let member = Member {
            path: name(record.file_path().as_bytes()),
            changed: u32::from(time.packed_date()) << 16 | u32::from(time.packed_time()),
            size: record.uncompressed_size_hint().try_into().unwrap_or(usize::MAX),
            archive: &archive,
            record,
        };
        if !member.path.ends_with('/') && !visit(&member) {
            break;
        }
    }
    Ok(())
}

impl Member<'_> {
    pub(super) fn unpack(&self, limit: usize) -> Result<Vec<u8>, &'static str> {
        if self.size > limit {
            return Err(Source::TOO_LONG);
        }
        if self.record.flags().is_encrypted() {
            return Err("It needs a password. Unpack the zip first.");
        }
        let entry = self.archive.get_entry(self.record.wayfinder()).map_err(|_| DAMAGED_FILE)?;
        let bytes = match self.record.compression_method() {
            CompressionMethod::STORE => entry.data().get(..self.size).map(<[u8]>::to_vec),
            CompressionMethod::DEFLATE => {
                decompress_to_vec_with_limit(entry.data(), self.size).ok()
            }
            _ => {
                return Err(
                    "It is packed in a way that Parlour cannot read. Unpack the zip first.",
                );
            }
        };
        bytes.filter(|bytes| rawzip::crc32(bytes) == self.record.crc32()).ok_or(DAMAGED_FILE)
    }
}

/// A name that is not UTF-8 is in code page 437, whose letters Windows still writes.
fn name(bytes: &[u8]) -> String {
    const FROM_128: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";
    let old = |&byte: &u8| {
        let letter = byte.checked_sub(128).and_then(|place| FROM_128.chars().nth(place.into()));
        letter.unwrap_or(byte.into())
    };
    let name = str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(old).collect(), String::from);
    name.replace('\\', "/")
}
