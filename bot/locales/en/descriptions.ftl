## Alt text

alt-board = The board: a ring of four weeks.
alt-pawn = { $pawn } stands { $place }.
alt-next = Next to move: { $pawn }.
alt-winner = The winner is { $pawn }.
alt-today = { $pawn } rolls { $die }, so its “today” is { $day }.
alt-face-up = The cards on the table: { $cards }.
alt-puzzle = { $pawn }'s puzzle: { $count } of 7 pieces. { $lacks }
alt-example = An example turn: the red pawn leaves its cat, rolls 3 and stops on Wednesday. The card “{ $card }” moves it to Thursday, so Thursday's piece joins the puzzle.
alt-replay = An animation of the whole game, turn by turn. Turns: { $turns }.
alt-record = The game's record, which dni verify can check.
