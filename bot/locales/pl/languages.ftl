language-pl = polski
    .in = po polsku
language-en = angielski
    .in = po angielsku
language-auto = automatyczny
