language-pl = Polish
    .in = in Polish
language-en = English
    .in = in English
language-auto = automatic
