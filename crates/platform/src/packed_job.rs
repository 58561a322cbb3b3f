//! Work for another copy of the program, which shares no memory with this one: a browser's worker.
//!
//! Both copies are one compiled module, so a function has the same address in each. A packed job is
//! therefore only that address and the function's input, and no list of jobs need be kept.

// On a computer only the tests have a pool of workers.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

use serde::Serialize;
use serde::de::DeserializeOwned;
use text::Language;

/// What can be sent to a worker, or come back from one.
pub trait Portable: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Portable for T {}

/// Which workers a job goes to. Work in one queue never waits for work in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobQueue {
    Pictures,
    /// Like `Sound`, it has a single worker, which can remember things from job to job.
    Thinking,
    Sound,
}

pub trait WorkerPool: Send + Sync {
    fn send(&self, queue: JobQueue, job: PackedJob, recipient: Box<dyn Recipient>);
}

pub trait Recipient: Send {
    /// Whether the answer is still wanted. If not, the job may be left undone.
    fn is_waiting(&self) -> bool;

    /// Takes the job's packed answer, which [`unpack`] reads.
    fn receive(self: Box<Self>, answer: &[u8]);
}

/// A job as bytes.
pub struct PackedJob(pub(crate) Vec<u8>);

/// The addresses of an [`Opener`] and of the work, the language in use, and the input.
type Contents<'a> = (usize, usize, &'a str, &'a serde_bytes::Bytes);
/// A function that unpacks the input, calls the work and packs its output. It knows their types.
type Opener = fn(work: *const (), input: &[u8]) -> Vec<u8>;

#[expect(unsafe_code, reason = "an address has no safe way back to its function")]
impl PackedJob {
    pub fn new<I: Portable, O: Portable>(input: &I, work: fn(I) -> O) -> Self {
        let opener: Opener = |work, input| {
            // SAFETY: It is only ever given the address that is packed beside its own.
            let work = unsafe { std::mem::transmute::<*const (), fn(I) -> O>(work) };
            pack(&work(unpack(input)))
        };
        let [opener, work] =
            [opener as *const (), work as *const ()].map(<*const ()>::expose_provenance);
        let input = pack(input);
        let contents: Contents = (opener, work, Language::in_use().tag(), input[..].into());
        Self(pack(&contents))
    }

    /// Does the work, and packs what comes of it.
    pub fn carry_out(&self) -> Vec<u8> {
        let (opener, work, tag, input): Contents =
            rmp_serde::from_slice(&self.0).expect("a packed job reads as it was packed");
        let [opener, work] = [opener, work].map(std::ptr::with_exposed_provenance::<()>);
        // SAFETY: Every packed job was made by `new`, in this program.
        let opener = unsafe { std::mem::transmute::<*const (), Opener>(opener) };
        let before = Language::in_use();
        Language::built_in().find(|it| it.tag() == tag).unwrap_or(before).put_in_use();
        let answer = opener(work, input);
        before.put_in_use();
        answer
    }
}

/// Serialises to MessagePack with field names, since some types leave out their empty fields.
fn pack(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("what is portable can be packed")
}

pub fn unpack<T: Portable>(bytes: &[u8]) -> T {
    rmp_serde::from_slice(bytes).expect("what is portable reads as it was packed")
}
