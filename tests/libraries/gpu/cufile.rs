use super::{Buffer, open};
use gpu_sys::cufile::*;
use harness::{Outcome, Trial, skip};
use std::io::Write;
use std::os::fd::AsRawFd;
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![file_is_read_into_device_memory]
}

fn file_is_read_into_device_memory() -> Outcome {
    open("cufile", &LIBRARY)?;
    let bytes: Vec<_> = (0..8192).map(|index| (index % 251) as u8).collect();
    // cuFile refuses a file that was opened without a name.
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(&bytes)?;
    let mut description =
        CUfileDescr_t { type_: CU_FILE_HANDLE_TYPE_OPAQUE_FD, ..Default::default() };
    description.handle.fd = file.as_raw_fd();
    let (buffer, mut handle) = (Buffer::<u8>::zeroed(4096), null_mut());
    // SAFETY: the buffer has room, and the file is open until its handle ends.
    unsafe {
        let status = cuFileHandleRegister(&mut handle, &mut description).err;
        if status != CU_FILE_SUCCESS {
            return skip(format!("cuFile does not serve this file: {:?}", error_name(status)));
        }
        assert_eq!(cuFileRead(handle, buffer.untyped(), 4096, 4096, 0), 4096);
        cuFileHandleDeregister(handle);
        ok!(cuFileDriverClose().err);
    }
    assert_eq!(buffer.read(), bytes[4096..]);
    Ok(())
}
