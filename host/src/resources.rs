//! The limits that the system sets this process. Each is None where there is none.

/// In bytes, as under `ulimit -v`.
pub fn address_space() -> Option<u64> {
    cfg_select! {
        unix => soft_limit(libc::RLIMIT_AS as _),
        _ => None,
    }
}

pub fn open_files() -> Option<u64> {
    cfg_select! {
        unix => soft_limit(libc::RLIMIT_NOFILE as _),
        _ => None,
    }
}

#[cfg(unix)]
fn soft_limit(resource: u32) -> Option<u64> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live struct of the type that the call writes.
    let is_known = unsafe { libc::getrlimit(resource as _, &raw mut limit) } == 0;
    (is_known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as _)
}
