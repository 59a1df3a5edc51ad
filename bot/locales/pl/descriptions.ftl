## Alt text

alt-board = Plansza: cztery tygodnie ułożone dookoła.
alt-pawn = { $pawn } stoi { $place }.
alt-next = Ruch ma { $pawn }.
alt-winner = Wygrywa { $pawn }.
alt-today = { $pawn }: wynik rzutu to { $die }, a jego „dziś” to { $day }.
alt-face-up = Karty na stole: { $cards }.
alt-puzzle = { $pawn }, układanka: { $count } z 7 elementów. { $lacks }
alt-example = Przykładowa tura: czerwony pionek rusza od kota, wyrzuca 3 i staje na środzie. Karta „{ $card }” przesuwa go na czwartek, więc do układanki trafia czwartek.
alt-replay = Animacja całej gry, tura po turze. Liczba tur: { $turns }.
alt-record = Zapis gry, który można sprawdzić programem dni verify.
