## The lobby

# Here and below, $who is a colour's shape and then a name, in the nominative.
lobby-mode = Mode: **{ $mode }**. { $about }
lobby-topics = 📚 Topics: **{ $topics }**
# Where the game is in the cards' own language. $language is another's name, in the nominative.
lobby-meanings = Meanings are in { $language }.
# $cards is a language's name, in the nominative.
lobby-details = Finish: { $finish } · Time for a move: { $clock } · Cards: { $cards }
lobby-teams-details = Finish: { $finish } · Time to answer: { $clock } · Cards: { $cards }
lobby-limit = ⏳ Time limit: { $length }
lobby-quick = 🪙 Quick pace: two spares buy a missing piece.
lobby-held-seat = { $colour }: *held for* { $who }
lobby-free-seat = { $colour }: *free seat*
lobby-host = { $who } · host
lobby-guest = { $who } · with { $person }
lobby-host-apart = 👑 Host: { $who }
lobby-team = { $team } ({ $count }): { $people }
lobby-empty-team = { $team }: *nobody yet*
lobby-and-more = { $people } and { $count } more
lobby-teams-waiting = Press **Join** to get a team. It takes two teams, and one can be a computer.
lobby-report = The host will see a report of everyone's answers, by name.
lobby-invited = Invited to the rematch: { $people }
lobby-waiting = It takes 2 to 4 players. Press **Join**, or add a computer, or a **Guest** who shares your phone.
lobby-awaiting = Waiting for { $people }. Held seats become free <t:{ $when }:R>.
lobby-ready = Ready to play! Others can still press **Join**; the host presses **Begin**.
lobby-full = The table is full! The host presses **Begin**.
lobby-closes = If nothing happens, this lobby closes <t:{ $when }:R>.

news-opened = { $who } opens a table.
news-rematch = { $who } calls for a rematch.
news-joined = { $who } takes a seat.
news-left-lobby = { $who } leaves the table.
news-kicked-from-lobby = { $who } is removed from the table by { $by }.
news-mode-changed = { $who } sets the mode to { $mode }.
news-pace-changed = { $who } sets the pace to { $pace }.
news-cards-changed = { $who } changes the cards' language to { $cards }.
news-topics-changed = { $who } chooses the topics.
news-topics-cleared = { $who } clears the topics.
news-teams-changed = { $who } changes the number of teams to { $teams }.
news-new-host = { $who } is now the host.
news-expired = 🛑 Nothing happened for 30 minutes, so this lobby is closed. `/dni start` opens a new one.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }

button-join = Join
button-leave = Leave
button-begin = Begin
button-teams = Teams: { $count }
button-computer = + Computer
button-guest = + Guest
button-pace = Pace: { $pace }
button-dismiss = { $what ->
        [computer] Remove a computer
        [guest] Remove a guest
       *[either] Remove the last
    }
menu-mode = Choose the mode
menu-colour = Choose your colour
menu-cards = Choose the cards' language
menu-topics = Choose topics or the cards' language
menu-chosen-mode = Mode: { $mode }
menu-chosen-cards = Cards: { $cards }
refused-game-paused = The game in this channel is paused, and its players may come back. Until <t:{ $when }:f>, only its host or a moderator can replace it. You can start yours in a thread or another channel.
refused-hosts-rematch = Only the host, <@{ $host }>, can call for a rematch of a party.
news-reminded = ⏰ { $who }, the game is still waiting for you.
