//! What storage has at a path.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File {
        bytes: u64,
    },
    Folder,
    /// A pipe or a device, which may have no end.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Stream,
}
