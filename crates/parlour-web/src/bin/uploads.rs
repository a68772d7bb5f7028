//! Reads the files, folders and zips that are brought to a class.

fn main() {
    parlour_web::uploads::install();
}
