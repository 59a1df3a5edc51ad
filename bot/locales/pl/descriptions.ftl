## Alt text

alt-board = Plansza: cztery tygodnie ułożone dookoła.
alt-pawn = { $pawn } stoi { $place }.
alt-next = Ruch ma { $who }.
alt-winner = Wygrywa { $who }.
alt-today = { $who } wyrzuca { $die }, a dziś jest { $day }.
alt-right = { $who } odpowiada dobrze.
alt-wrong = { $who } odpowiada źle.
alt-unanswered = { $who } nie odpowiada.
alt-taken = { $loser } traci element „{ $day }”, a { $who } go zabiera.
alt-leader = Prowadzi { $who }.
alt-joint-leader = { $who } prowadzi ex aequo.
alt-puzzle = { $who }, układanka: { $count } z 7 elementów. { $lacks }
alt-example = Przykładowa tura: czerwony pionek rusza od kota, wyrzuca 3 i staje na środzie. Karta „{ $card }” przesuwa go na czwartek, więc do układanki trafia czwartek.
alt-replay = Animacja całej gry, tura po turze. Liczba tur: { $turns }.
alt-record = Zapis gry, który można sprawdzić programem dni verify.
