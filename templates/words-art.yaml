# What stands for a publisher's pictures when a page is read aloud, unless the theme gives their `spoken`.
logo_spoken: "Logo of {{ series.publisher or series.name }}."
cover_spoken: "Cover picture of {{ say('title') }}."
back_spoken: "Card back of {{ say('title') }}."
