// An ordinary program, run once for each row. It needs no code for checkpoints.
// The row is also on stdin as JSON, and files written to out/ come back with the result.
use std::{env, error::Error};

fn is_prime(n: u64) -> bool {
    n > 1 && (2..).take_while(|d| d * d <= n).all(|d| n % d != 0)
}

// An error or a panic fails the attempt.
fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let start: u64 = args.next().ok_or("START is missing")?.parse()?;
    let end: u64 = args.next().ok_or("END is missing")?.parse()?;
    eprintln!("Counting from {start} to {end}"); // The log.
    let primes = (start..end).filter(|&n| is_prime(n)).count();
    println!("{{\"primes\": {primes}}}"); // The output.
    Ok(())
}
