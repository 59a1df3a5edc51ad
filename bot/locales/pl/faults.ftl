sorry-bug = Przepraszam, coś poszło nie tak po mojej stronie. Gra się nie zmieniła. Spróbuj ponownie, a jeśli to się powtórzy, moderator może użyć `/dni reset`.
sorry-storage = Przepraszam, baza danych jest zajęta, pełna albo tylko do odczytu. Gra się nie zmieniła. Spróbuj za chwilę, a jeśli to nie pomoże, daj znać osobie, która utrzymuje bota.
sorry-unreadable = Przepraszam, nie mogę odczytać tej gry. Zastąpisz ją nową komendą `/dni start`; moderator może też użyć `/dni reset`.
sorry-command = Nie rozpoznaję tej komendy albo jej opcji. Odśwież Discorda i spróbuj ponownie.

note-permissions = ⚠️ Brakuje mi na tym kanale uprawnień: **{ $permissions }**. Komendy i przyciski działają, ale nie mogę w pełni pokazywać tur komputera ani tur rozegranych po czasie. Poproś moderatora o ich nadanie.
note-was-blocked = ⚠️ Discord nie pozwalał mi tu pisać, więc zegar stał. Już znów odlicza. Jeśli to się powtórzy, sprawdź, czy mam tu uprawnienia Wyświetlanie kanału, Wysyłanie wiadomości, Zamieszczanie linków i Załączanie plików.
note-not-shown = Wszystko jest zapisane, ale Discord nie przyjął mojej wiadomości. Pokażę ją, gdy tylko się da; możesz też użyć `/dni board`.
note-no-upload = Discord nie przyjął załącznika. Spróbuj ponownie za chwilę.

confirm-forget = Usunąć twoje dane ze wszystkich serwerów? Znikną statystyki i ranking, a twoje miejsca w trwających grach zwolnią się. Nie da się tego cofnąć.
    .yes = Usuń moje dane
forgotten = Gotowe: twojego identyfikatora nie ma już w mojej bazie. Wiadomości wysłane wcześniej zostają na Discordzie.

permission-read_messages = Wyświetlanie kanału
permission-send_messages = Wysyłanie wiadomości
permission-send_messages_in_threads = Wysyłanie wiadomości w wątkach
permission-embed_links = Zamieszczanie linków
permission-attach_files = Załączanie plików
