format: 1
name: spirit-combat
text: >
  Ghosts fight the mind, with a score called SPOOK.
  One that wins may take over the loser's body, and fight on in it.
source: '"Spirit Combat for Tunnels & Trolls", by Tom K. Loney, Troll Hammer Press, 2012.'
extends: [tnt]

sheet: [spook]
status: [spook]
