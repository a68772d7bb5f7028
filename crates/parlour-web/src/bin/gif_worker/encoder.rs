//! Pictures to a looping GIF. All share one palette, and each holds only what has changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, EncodingError, Frame, Repeat};

/// The palette's last entry, which lets the picture before show through.
const UNCHANGED: u8 = 255;
/// How many pixels the palette is learnt from. More take longer, and look no better.
const MOST_SAMPLES: usize = 60_000;
/// Of a run of one colour only each of these is sampled, or the ground would crowd out the pieces.
const RUN_STEP: usize = 12;

#[derive(Default)]
pub(crate) struct Encoder {
    samples: Vec<[u8; 4]>,
    file: Option<(gif::Encoder<Vec<u8>>, NeuQuant)>,
    previous: Vec<[u8; 4]>,
}

impl Encoder {
    /// Notes the colours of an RGBA picture. Call it before the first [`Encoder::add`].
    pub(crate) fn sample(&mut self, pixels: &[u8]) {
        let runs = pixels.as_chunks::<4>().0.chunk_by(PartialEq::eq);
        self.samples.extend(runs.flat_map(|run| run.iter().step_by(RUN_STEP)));
    }

    /// Adds an RGBA picture that stays for `delay` hundredths of a second, and gives its bytes.
    pub(crate) fn add(
        &mut self,
        pixels: &[u8],
        width: u16,
        delay: u16,
    ) -> Result<Vec<u8>, EncodingError> {
        let (pixels, stride) = (pixels.as_chunks::<4>().0, usize::from(width));
        let (gif, palette) = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(begin(&self.samples, width, (pixels.len() / stride) as u16)?),
        };
        let has_changed = |at: &usize| self.previous.get(*at) != Some(&pixels[*at]);
        let top = (0..pixels.len()).find(has_changed).unwrap_or(0) / stride;
        let bottom = (0..pixels.len()).rfind(has_changed).unwrap_or(0) / stride + 1;
        let mut last = None;
        let index = |at: usize| match last {
            _ if !has_changed(&at) => UNCHANGED,
            Some((colour, index)) if colour == pixels[at] => index,
            _ => last.insert((pixels[at], palette.index_of(&pixels[at]) as u8)).1,
        };
        gif.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width,
            height: (bottom - top) as u16,
            buffer: (top * stride..bottom * stride).map(index).collect(),
            ..Frame::default()
        })?;
        self.previous = pixels.to_vec();
        Ok(std::mem::take(gif.get_mut()))
    }

    /// The last bytes of the file.
    pub(crate) fn finish(&mut self) -> Result<Vec<u8>, EncodingError> {
        self.file.take().map_or(Ok(Vec::new()), |(gif, _)| gif.into_inner())
    }
}

fn begin(
    samples: &[[u8; 4]],
    width: u16,
    height: u16,
) -> Result<(gif::Encoder<Vec<u8>>, NeuQuant), EncodingError> {
    let step = (samples.len() / MOST_SAMPLES).clamp(1, 30) as i32;
    let palette = NeuQuant::new(step, UNCHANGED.into(), samples.as_flattened());
    let mut colours = palette.color_map_rgb();
    colours.extend([0; 3]);
    let mut gif = gif::Encoder::new(Vec::new(), width, height, &colours)?;
    gif.set_repeat(Repeat::Infinite)?;
    Ok((gif, palette))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDTH: usize = 200;

    /// A green table with a red band across these rows.
    fn table(band: std::ops::Range<usize>) -> Vec<u8> {
        let colour = |row| if band.contains(&row) { [200, 55, 45, 255] } else { [35, 98, 71, 255] };
        (0..WIDTH * WIDTH).flat_map(|at| colour(at / WIDTH)).collect()
    }

    #[test]
    fn the_file_plays_back_as_the_pictures_that_went_in() {
        let pictures = [table(10..30), table(50..70), table(50..70)];
        let (mut encoder, mut file) = (Encoder::default(), Vec::new());
        pictures.iter().for_each(|picture| encoder.sample(picture));
        for (picture, delay) in pictures.iter().zip([100, 50, 300]) {
            file.extend(encoder.add(picture, WIDTH as u16, delay).unwrap());
        }
        file.extend(encoder.finish().unwrap());

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&file[..]).unwrap();
        let mut screen = vec![0; pictures[0].len()];
        for (picture, expected) in pictures.iter().zip([(100, 200), (50, 60), (300, 1)]) {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            assert_eq!((frame.delay, frame.height), expected);
            let under = screen[usize::from(frame.top) * WIDTH * 4..].chunks_mut(4);
            for (old, new) in under.zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] > 0) {
                old.copy_from_slice(new);
            }
            assert!(screen.iter().zip(picture).all(|(shown, wanted)| shown.abs_diff(*wanted) < 8));
        }
        assert!(decoder.read_next_frame().unwrap().is_none());
    }
}
