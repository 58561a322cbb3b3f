//! Makes the allocator return freed memory, mostly that of pictures, to the system.

/// Limits the spare memory of the GNU C library, which would keep megabytes for each thread that
/// has ever painted a board. Call it before any thread is started.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the allocator has no other way to be told")]
pub fn keep_little_spare_memory() {
    const MEGABYTE: libc::c_int = 1024 * 1024;
    // With lower limits, what each frame allocates is handed back and fetched again every frame.
    let settings = [
        (libc::M_MMAP_THRESHOLD, MEGABYTE),
        (libc::M_TRIM_THRESHOLD, 2 * MEGABYTE),
        (libc::M_ARENA_MAX, 2),
    ];
    for (setting, value) in settings {
        // SAFETY: It takes two integers, and locks the allocator while it changes a setting.
        unsafe { libc::mallopt(setting, value) };
    }
}

/// Other allocators are left as they are.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn keep_little_spare_memory() {}

/// Returns free pages to the system. Those freed by painting lie between blocks still in use, where
/// they would otherwise be kept.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the allocator has no other way to be told")]
pub fn give_back_spare_memory() {
    // SAFETY: It takes an integer, locks the allocator, and touches only pages that are free.
    unsafe { libc::malloc_trim(0) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn give_back_spare_memory() {}
