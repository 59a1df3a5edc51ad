sorry-bug = Sorry, something went wrong on my side. The game has not changed. Try again; if it keeps happening, a moderator can use `/dni reset`.
sorry-storage = Sorry, the database is busy, full or read-only. The game has not changed. Try again in a moment; if that fails, tell whoever hosts the bot.
sorry-unreadable = Sorry, I can't read this game. `/dni start` replaces it with a new one, and a moderator can use `/dni reset`.
sorry-command = I don't recognise that command or its options. Refresh Discord and try again.

note-permissions = ⚠️ I am missing permissions in this channel: **{ $permissions }**. Commands and buttons work, but I can't fully show computers' turns or turns played when time runs out. Ask a moderator to grant them.
note-was-blocked = ⚠️ Discord would not let me post here, so the clock stood still. It is running again. If this keeps happening, check that I have View Channel, Send Messages, Embed Links and Attach Files here.
note-not-shown = Everything is saved, but Discord did not take my message. I will post it as soon as I can; you can also use `/dni board`.
note-no-upload = Discord did not take the attachment. Try again in a moment.

confirm-forget = Erase your data from every server? Your statistics and rating go, and you leave any games you are in. This can't be undone.
    .yes = Erase my data
forgotten = Done: your id is no longer in my database. Messages already sent stay on Discord.

permission-read_messages = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
