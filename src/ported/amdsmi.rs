// AMD SMI's macros.

/// The bit of an event type in the mask of `amdsmi_set_gpu_event_notification_mask`.
#[inline]
pub const fn AMDSMI_EVENT_MASK_FROM_INDEX(event: amdsmi_evt_notification_type_t) -> u64 {
    1 << (event - 1)
}
