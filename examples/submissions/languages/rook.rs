use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    for square in text.split_whitespace().skip(1) {
        for file in 'a'..='h' {
            for rank in '1'..='8' {
                if square.starts_with(file) != square.ends_with(rank) {
                    println!("{}{}", file, rank);
                }
            }
        }
    }
}
