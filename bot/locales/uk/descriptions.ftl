## Alt text

alt-board = Дошка: коло з чотирьох тижнів.
alt-pawn = { $pawn } стоїть { $place }.
alt-next = Далі ходить { $who }.
alt-winner = Перемагає { $who }.
alt-today = { $who } викидає { $die }, а сьогодні { $day }.
alt-right = { $who } відповідає правильно.
alt-wrong = { $who } помиляється.
alt-unanswered = { $who } не відповідає.
alt-taken = { $loser } втрачає деталь «{ $day }», а { $who } її забирає.
alt-leader = Попереду { $who }.
alt-joint-leader = { $who } ділить перше місце.
alt-puzzle = { $who }, пазл: { $count } із 7 деталей. { $lacks }
alt-example = Приклад ходу: випадає 3, червона фішка рушає від свого кота й зупиняється на середі. Картка «{ $card }» пересуває її на четвер, тож у пазл лягає деталь із четвергом.
alt-replay = Анімація всієї гри, хід за ходом. Ходів: { $turns }.
alt-record = Запис гри, який можна перевірити командою dni verify.
