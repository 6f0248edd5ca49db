# What each fighter does in a round. An encounter can answer these choices in advance:
#   choices: {action: cast_spell, spell: take_that_you_fiend, target: Ogre}

kinds:
  actions:
    text: What a fighter spends its round on.
    properties:
      phase:
        text: When in the round it happens. Only a melee action rolls combat dice.
        one_of: [magic, missile, melee]
        default: melee
      allowed: {default: yes}
      appeal:
        text: A fighter that is left to itself takes the action with the most appeal. Striking has 1.
        default: 0
      targets:
        text: Whom it may be aimed at. The first is the default.
        type: list of creature
        default: []
      effect:
        type: procedure
        inputs:
          target: optional creature

  stances:
    text: How a fighter in melee goes about it. A stance's modifiers work only while it is taken.
    active_when: my.stance == this
    properties:
      allowed: {default: yes}
      appeal:
        text: A fighter that is left to itself takes the stance with the most appeal. Straight up has 1.
        default: 0
      targets: {type: list of creature, default: []}

everyone: [strike, straight_up]

actions:
  strike:
    text: Fights hand to hand.
    appeal: 1

stances:
  straight_up:
    text: Neither bold nor careful.
    appeal: 1

stats:
  # What was declared for this round, kept where other rules can read it.
  action: {type: action, stored: nothing}
  spell: {type: spell, stored: nothing}
  target: {type: creature, stored: nothing}
  stance: {type: stance, stored: nothing}
  stance_target: {type: creature, stored: nothing}

  open_actions: a for a in my.actions if a.allowed
  open_stances: s for s in my.stances if s.allowed
  can_act: yes
  acts_in: if my.can_act then my.action.phase
  in_melee: my.acts_in == melee

procedures:
  declare:
    inputs:
      who: creature
    steps:
      open_actions: who.open_actions
      action:
        choose: open_actions
        by: who
        default: first(a for a in open_actions by -a.appeal)
      spell:
        when: action == cast_spell
        choose: who.castable_spells
        by: who
        default: who.favourite_spell
      target:
        choose: if spell exists then who.spell_targets(spell) else action.targets otherwise list()
        by: who
      open_stances: if action.phase == melee then who.open_stances else list()
      stance:
        choose: open_stances
        by: who
        default: first(s for s in open_stances by -s.appeal)
      stance_target:
        choose: stance.targets otherwise list()
        by: who

  # Makes a fighter's plan known, and clears last round's tallies.
  commit:
    inputs:
      plan: declare
    steps:
      who: plan.who
      note:
        set:
          who.action: plan.action
          who.spell: plan.spell
          who.target: plan.target
          who.stance: plan.stance
          who.stance_target: plan.stance_target
      clear:
        set:
          who.direct_damage: 0
          who.loose_spite: 0
          who.spite_aimed_at_me: 0
          who.armor_used: 0
      tell:
        when: who.stance exists and who.stance != straight_up
        say: "{who}'s stance: {who.stance}[ ({who.stance_target})]."
