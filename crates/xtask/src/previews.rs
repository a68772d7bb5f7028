//! Gives each page's link preview a whole address, since most chat apps follow no other kind.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::site;

/// Fails unless `address` could be where the site's folder is served.
pub(crate) fn check_address(address: &str) -> Result<()> {
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"));
    let is_plain = |c: char| c.is_ascii_graphic() && !r#""'<>&?#\"#.contains(c);
    let is_folder = |rest: &str| {
        rest.starts_with(|c| c != '/') && rest.chars().all(is_plain) && !rest.ends_with(".html")
    };
    ensure!(
        rest.is_some_and(is_folder),
        "`{address}` is not the address of a folder, such as https://example.org/parlour/"
    );
    Ok(())
}

/// Rewrites the pages of the copy of the site in `folder`, which is to be served at `address`.
pub(crate) fn make_absolute(folder: &Path, address: &str) -> Result<()> {
    check_address(address)?;
    for file in site::files(folder)?.iter().filter(|file| site::page_name(file).is_some()) {
        let path = folder.join(file);
        fs::write(&path, with_address(&fs::read_to_string(&path)?, address))?;
    }
    Ok(())
}

/// It adds no `og:url`, which would have some apps drop the game from a link.
fn with_address(html: &str, address: &str) -> String {
    let whole = format!(r#"content="{}/www/previews/"#, address.trim_end_matches('/'));
    html.replace(r#"content="www/previews/"#, &whole).replace(r#"content="previews/"#, &whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_previews_get_the_address() {
        let html = r#"content="previews/nim.png" content="www/previews/index.png" src="img/a.png""#;
        for address in ["https://example.org/games", "https://example.org/games/"] {
            assert_eq!(
                with_address(html, address),
                "content=\"https://example.org/games/www/previews/nim.png\" \
                 content=\"https://example.org/games/www/previews/index.png\" src=\"img/a.png\""
            );
        }
    }

    #[test]
    fn refuses_what_is_no_folders_address() {
        assert!(check_address("http://example.org:8080/~me/").is_ok());
        for address in [
            "example.org",
            "https://",
            "https://a.org/\"",
            "https://a.org/index.html",
            "http://a b",
        ] {
            assert!(check_address(address).unwrap_err().to_string().contains(address));
        }
    }
}
