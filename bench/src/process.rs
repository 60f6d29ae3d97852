//! What one process costs. A child's peak memory starts at its parent's, so the parent has to be as small as this.

use std::{fs, mem, process::Command, time::Instant};

use anyhow::Result;
use serde_json::json;

/// The unit of `ru_maxrss`.
const PER_MIB: f64 = if cfg!(target_os = "macos") { 1024.0 * 1024.0 } else { 1024.0 };

pub fn measure(result: &str, program: &str, arguments: &[String]) -> Result<()> {
    let start = Instant::now();
    let status = Command::new(program).args(arguments).status()?;
    let elapsed = start.elapsed();
    // SAFETY: zeros are a valid `rusage`, and getrusage only writes to it.
    let usage = unsafe {
        let mut usage: libc::rusage = mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let milliseconds = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
    let cost = json!({
        "status": status.code(),
        "ms": elapsed.as_secs_f64() * 1e3,
        "cpu_ms": milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
        "mib": usage.ru_maxrss as f64 / PER_MIB,
    });
    Ok(fs::write(result, cost.to_string())?)
}
