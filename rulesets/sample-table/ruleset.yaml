format: 1
name: sample-table
text: A small fork to copy from. Saving rolls are easier, and goblins are braver in a crowd.
extends: [tnt]

change:
  formulas.save_target: 10 + 5 * level

abilities:
  mob_courage:
    name: Mob courage
    text: One more add for each ally still standing.
    modify:
      combat_adds:
        add: count(my.allies)

add:
  monsters.gutter_goblin.abilities: [mob_courage]

examples:
  three_goblins:
    creatures:
      - {name: Goblin, monster: gutter_goblin, mr: 16, count: 3}
    expect:
      goblin_1.combat_adds: 10    # 8 for its rating, and 2 for its friends
