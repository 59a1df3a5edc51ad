sorry-bug = Przepraszam, coś poszło nie tak po mojej stronie. Gra się nie zmieniła. Spróbuj ponownie, a jeśli to się powtórzy, moderator może użyć `/dni reset`.
sorry-storage = Przepraszam, baza danych jest zajęta, niedostępna, pełna albo tylko do odczytu. Gra się nie zmieniła. Spróbuj za chwilę, a jeśli to nie pomoże, daj znać osobie, która utrzymuje bota.
sorry-unreadable = Przepraszam, nie mogę odczytać tej gry. Komenda `/dni start` zastąpi ją nową; moderator może też użyć `/dni reset`.
sorry-waiting = Przepraszam, poprzedni ruch wciąż czeka na Discorda albo bazę danych, więc nic się nie zmieniło. Nikt nie traci przez to czasu na ruch. Spróbuj za chwilę.
sorry-command = Nie rozpoznaję tej komendy albo jej opcji. Odśwież Discorda i spróbuj ponownie.

note-permissions = ⚠️ Brakuje mi na tym kanale uprawnień: **{ $permissions }**. Komendy i przyciski działają, ale nie mogę w pełni pokazywać tur komputera ani tur rozegranych po czasie. Poproś moderatora o ich nadanie.
note-no-bot = ⚠️ Dodano tu tylko moje komendy, a mnie na tym serwerze nie ma. Można grać, ale gdy minie czas, gra poczeka, aż ktoś naciśnie przycisk. Osoba z uprawnieniem Zarządzanie serwerem może mnie dodać tym linkiem: { $link }
note-was-blocked = ⚠️ Discord nie pozwalał mi tu pisać, więc zegar stał. Już znów odlicza. Jeśli to się powtórzy, sprawdź, czy mam tu uprawnienia Wyświetlanie kanału, Wysyłanie wiadomości, Zamieszczanie linków i Załączanie plików.
note-refused = ⚠️ Discord nie pozwala mi tu pisać z własnej inicjatywy. Komendy i przyciski działają, ale gdy skończy się czas, gra czeka, aż ktoś ich użyje. Sprawdź, czy mam tu uprawnienia Wyświetlanie kanału, Wysyłanie wiadomości, Zamieszczanie linków i Załączanie plików.
note-private-thread = ⚠️ W tym wątku mogę tylko odpowiadać, więc gdy skończy się czas, gra czeka. Oznacz mnie tutaj ({ $bot }), żeby mnie do niego dodać.
note-timed-out = ⚠️ Mam przerwę nałożoną przez moderatora; skończy się <t:{ $when }:R>. Komendy i przyciski działają, ale do końca przerwy po upływie czasu na ruch gra będzie czekać.
note-not-shown = Wszystko jest zapisane, ale Discord nie potwierdził mojej wiadomości. Jeśli jej nie widać, pokażę ją, gdy tylko się da; możesz też użyć `/dni board`.
note-not-shown-bug = Wszystko jest zapisane, ale przez błąd po mojej stronie nie mogę tego pokazać. Będę próbować dalej; moderator może też użyć `/dni reset`.
note-not-shown-automod = Wszystko jest zapisane, ale AutoMod tego serwera blokuje moją wiadomość, nawet bez nazw graczy. Będę próbować dalej; moderator może wyłączyć mnie z tej reguły.
note-not-shown-refused = Wszystko jest zapisane, ale nie wolno mi pisać na kanale gry. Pokażę to, gdy będzie wolno albo gdy ktoś użyje tam `/dni board`.
note-not-shown-locked = Wszystko jest zapisane, ale wątek jest zablokowany. Pokażę to, gdy moderator go odblokuje.
note-no-upload = Discord nie przyjął załącznika. Spróbuj ponownie za chwilę.

confirm-forget = Usunąć wszystkie twoje dane? Znikną statystyki i ranking na wszystkich serwerach oraz postępy w ćwiczeniach. Twoje miejsca w trwających grach zwolnią się.
    .yes = Usuń moje dane
forgotten = Gotowe: twoje dane są usunięte. Ich ślady mogą zostać w plikach mojej bazy najwyżej przez dobę. Wysłane wiadomości zostają na Discordzie, a wcześniejsze kopie zapasowe zawierają twoje dane, dopóki nie zostaną usunięte. Po przywróceniu takiej kopii usunę twoje dane ponownie.
not-forgotten = Przepraszam, baza danych jest zajęta, pełna albo tylko do odczytu, więc nic nie zostało usunięte i nadal masz miejsca w swoich grach. Spróbuj za chwilę.

permission-read_messages = Wyświetlanie kanału
permission-send_messages = Wysyłanie wiadomości
permission-send_messages_in_threads = Wysyłanie wiadomości w wątkach
permission-embed_links = Zamieszczanie linków
permission-attach_files = Załączanie plików
permission-connect = Połącz
permission-create_public_threads = Tworzenie wątków publicznych

thread-name = Stół { $number } · Dni Tygodnia
note-in-thread = Twoja gra czeka w wątku { $thread }.
note-no-thread = Discord nie utworzył wątku, więc gra jest na tym kanale.
note-no-thread-here = Nie da się utworzyć wątku w wątku, we wpisie na forum ani na czacie głosowym, więc gra jest tutaj.
note-no-thread-full = Na tym serwerze jest za dużo aktywnych wątków, więc gra jest na tym kanale.
note-no-thread-permissions = Gra jest na tym kanale, bo do utworzenia wątku brakuje mi uprawnień: **{ $permissions }**.
