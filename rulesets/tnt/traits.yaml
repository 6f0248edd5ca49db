# Two kinds of trait that other files fill. Kindreds, classes, weapons and the rest are declared beside their rules.

kinds:
  abilities:
    text: Lasting gifts and flaws.
    singular: ability
    text_on_sheet: yes
  conditions:
    text: States that come and go, such as a spell's effect or a poison.
    text_on_sheet: yes
