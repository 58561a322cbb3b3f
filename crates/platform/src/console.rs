//! The console of whoever started the program.

/// Joins the parent's console: a windowed program on Windows has none, so its output is lost.
/// One that has a console already, or was started from the desktop, is left as it is.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot join a console")]
pub fn attach_to_parent_console() {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
        STD_OUTPUT_HANDLE, SetStdHandle,
    };

    // SAFETY: These take no pointers, close nothing, and answer a bad handle with an error.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream);
            (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some((stream, handle))
        });
        if AttachConsole(ATTACH_PARENT_PROCESS) != 0 {
            // Attaching may replace a stream that was redirected to a file or a pipe.
            for (stream, handle) in streams.into_iter().flatten() {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Elsewhere every program has its parent's streams.
#[cfg(not(windows))]
pub fn attach_to_parent_console() {}
