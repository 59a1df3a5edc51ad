sorry-bug = Sorry, something went wrong on my side. The game has not changed. Try again; if it keeps happening, a moderator can use `/dni reset`.
sorry-storage = Sorry, the database is busy, missing, full or read-only. The game has not changed. Try again in a moment; if that fails, tell whoever hosts the bot.
sorry-unreadable = Sorry, I can't read this game. `/dni start` replaces it with a new one, and a moderator can use `/dni reset`.
sorry-waiting = Sorry, an earlier move is still waiting for Discord or the database, so this did nothing. Nobody loses time on the clock. Try again in a moment.
sorry-command = I don't recognise that command or its options. Refresh Discord and try again.

note-permissions = ⚠️ I am missing permissions in this channel: **{ $permissions }**. Commands and buttons work, but I can't fully show computers' turns or turns played when time runs out. Ask a moderator to grant them.
note-no-bot = ⚠️ Only my commands were added here: I am not a member of this server. You can play, but when time runs out the game waits until someone presses a button. Someone with Manage Server can add me with this link: { $link }
note-was-blocked = ⚠️ Discord would not let me post here, so the clock stood still. It is running again. If this keeps happening, check that I have View Channel, Send Messages, Embed Links and Attach Files here.
note-refused = ⚠️ Discord will not let me post here unprompted. Commands and buttons work, but when time runs out the game waits until someone uses one. Check that I have View Channel, Send Messages, Embed Links and Attach Files here.
note-private-thread = ⚠️ I can only reply in this thread, so when time runs out the game waits. Mention me here ({ $bot }) to add me to it.
note-timed-out = ⚠️ A moderator has timed me out; that ends <t:{ $when }:R>. Commands and buttons still work, but until then the game waits when time runs out.
note-not-shown = Everything is saved, but Discord has not confirmed my message. If it is missing, I will post it as soon as I can; you can also use `/dni board`.
note-not-shown-bug = Everything is saved, but a fault on my side keeps me from showing it. I will keep trying; a moderator can also use `/dni reset`.
note-not-shown-automod = Everything is saved, but this server's AutoMod blocks my message, even with no names in it. I will keep trying; a moderator can exempt me from the rule.
note-not-shown-refused = Everything is saved, but I am not allowed to post in the game's channel. I will show it when I am, or when someone uses `/dni board` there.
note-not-shown-locked = Everything is saved, but the thread is locked. I will show it when a moderator unlocks the thread.
note-no-upload = Discord did not accept the attachment. Try again in a moment.

confirm-forget = Erase all your data? You lose your statistics and rating in every server, and your progress in practice. You leave any games you are in.
    .yes = Erase my data
forgotten = Done: your data is erased. Traces of it can stay in my database's files for up to a day. Messages already sent stay on Discord, and earlier backups keep your data until they are deleted. If one is restored, I erase you again.
not-forgotten = Sorry, the database is busy, full or read-only, so nothing was erased and you are still in your games. Try again in a moment.

permission-read_messages = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-connect = Connect
permission-create_public_threads = Create Public Threads

thread-name = Table { $number } · Dni Tygodnia
note-in-thread = Your game is open in { $thread }.
note-no-thread = Discord did not make a thread, so the game is in this channel.
note-no-thread-here = A thread can't be made inside a thread, a forum post or a voice chat, so the game is right here.
note-no-thread-full = This server has too many active threads, so the game is in this channel.
note-no-thread-permissions = The game is in this channel, because I am missing permissions to make a thread: **{ $permissions }**.
