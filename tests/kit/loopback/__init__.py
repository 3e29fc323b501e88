"""A small Discord on the loopback interface, for running the real bot as its own process.

It has rate limits (global, by route and by token), notifications, private threads, voice chats,
user installs, replies made private, upload limits, and a line that hangs or loses replies.
"""
