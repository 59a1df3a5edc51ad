## The rules, as /dni rules gives them

rules-goal =
    ## Dni Tygodnia (Days of the Week)
    Collect seven puzzle pieces, one for each day, and be the first to reach **{ $centre }** in the centre.
rules-die = { $mode ->
        [rivals] 1. **I roll the die for you.** Your pawn walks that many days.
       *[other] 1. **Roll the die.** Your pawn walks that many days.
    }
rules-teams-die = 1. **Each round I roll for every team.** Your team's pawn walks that many days.
# $card is the word for "tomorrow" on the cards, with its translation.
rules-card-classic = 2. **A LOS (chance) card** moves it again: “{ $card }” leads from Wednesday to Thursday. Cards about the past move it back.
# $today and $day are Wednesday and Thursday as the buttons have them, with their translations.
rules-card-quiz = 2. **Work out the LOS (chance) card,** counting from where you stand. Today is { $today } and the card says “{ $card }”? Press **{ $day }**. The pawn moves either way, but only a right answer earns the piece.
# $card is "two days after tomorrow", and $day is Saturday.
rules-card-riddles = 2. **Solve the LOS (chance) card's riddle,** counting from where you stand. Today is { $today } and the card says “{ $card }”? Press **{ $day }**. The pawn moves either way, but only a right answer earns the piece.
rules-card-party = 2. **Everyone works out the LOS (chance) card,** counting from where their team stands. Today is { $today } and the card says “{ $card }”? Press **{ $day }**. The pawn moves either way, but a team earns the piece only if at least half of its answers are right.
rules-card-tactics = 2. **Pick one of two LOS (chance) cards.** It moves your pawn again: “{ $card }” leads from Wednesday to Thursday.
rules-card-rivals = 2. **Play one of three LOS (chance) cards.** It moves your pawn again: “{ $card }” leads from Wednesday to Thursday.
rules-topic = 2. **Answer a question on the topic** with one of four buttons. A LOS (chance) card moves your pawn either way, but only a right answer earns the piece.
rules-teams-topic = 2. **Everyone answers the same question on the topic,** and a LOS (chance) card moves the pawns. A team earns the piece only if at least half of its answers are right.
# $mode is "party" where a team is spoken to.
rules-piece = 3. **Take the piece** for the day you end on, unless you already have it.
rules-piece-quick = { $mode ->
        [rivals] 3. **Take the piece** for the day you end on. If a rival stands on that day, in any week, you also take the next day that they have and you lack. Of several such rivals, you take from the one with most pieces, or else from the next to play. If you get no piece at all, you get a spare 🪙. Two spares buy your next missing piece.
       *[other] 3. **Take the piece** for the day you end on. If you already have it, you get a spare 🪙 instead. Two spares buy your next missing piece.
    }
rules-home = { $pace ->
        [quick] 4. **The last piece** takes you straight to your cat. From there you draw no more cards: just roll, and walk up the white spaces to the centre.
       *[book] 4. **Once your puzzle is complete,** you draw no more cards: just roll, and walk on to your own cat, then up the white spaces to the centre.
    }
rules-home-reach = { rules-home } No exact roll is needed.
rules-home-exact = { rules-home } You need an exact roll: if it is too high, you stay where you are.
rules-commands = -# `/dni board` shows the table again, `/dni pause` takes a break and `/dni leave` gives up your seat. `/dni practice` teaches the words.
rules-teams-home = { $pace ->
        [quick] 4. **The last piece** takes your pawn straight to its cat. From there it moves by the die each time your team is right, up the white spaces to the centre.
       *[book] 4. **Once your puzzle is complete,** your pawn moves by the die each time your team is right: on to its cat, then up the white spaces to the centre.
    }
rules-teams-home-reach = { rules-teams-home } No exact roll is needed.
rules-teams-home-exact = { rules-teams-home } You need an exact roll to finish.
rules-teams-sunday = On the cat and the white spaces, count from Sunday.
