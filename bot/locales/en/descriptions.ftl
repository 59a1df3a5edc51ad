## Alt text

alt-board = The board: a ring of four weeks.
alt-pawn = { $pawn } stands { $place }.
alt-next = Next to move: { $who }.
alt-winner = The winner is { $who }.
alt-today = { $who } rolls { $die }, and today is { $day }.
alt-right = { $who } answered correctly.
alt-wrong = { $who } answered wrongly.
alt-unanswered = { $who } did not answer.
alt-taken = { $loser } loses the piece “{ $day }”, and { $who } takes it.
alt-leader = { $who } is ahead.
alt-joint-leader = { $who } shares the lead.
alt-puzzle = { $who }'s puzzle: { $count } of 7 pieces. { $lacks }
alt-example = An example turn: the red pawn leaves its cat, rolls 3 and stops on Wednesday. The card “{ $card }” moves it to Thursday, so Thursday's piece joins the puzzle.
alt-replay = An animation of the whole game, turn by turn. Turns: { $turns }.
alt-record = The game's record, which dni verify can check.
