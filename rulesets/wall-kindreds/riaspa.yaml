options:
  mirror_cost_is_flat:
    ruling: >
      Against a higher level, mirroring costs 2 or 3 for each level of the original, by the highest tier alone.
      With `yes`, it costs just 2 or 3.
    default: no

kindreds:
  riaspa:
    name: Riaspa
    ruling: Its height is printed as .1, "on all fours", beside a weight of 1. That looks like a slip, but affects nothing.
    multipliers: {wiz: 1.25, chr: 2}
    height: 0.1
    standard_mr: 50
    languages: [Ursine, Light Tongue]
    abilities: [mirroring, spell_echo]

monsters:
  riaspa: {name: Riaspa, kindred: riaspa, mr: kindreds.riaspa.standard_mr}

add:
  kinds.abilities.properties.worth_copying:
    text: Whether a Riaspa that is left to itself mirrors it.
    default: no
  procedures.affect.inputs.echoed: {default: no}

words:
  mirrored_part: [an_ability, a_score, a_language]

stats:
  mirror_rate:
    inputs:
      original: creature
    value: if original.level >= 2 * my.level then 3 else if original.level > my.level then 2 else 1
  mirror_cost:
    inputs:
      original: creature
    value: my.mirror_rate(original) * (if my.pays_flat(original) then 1 else original.level)
  pays_flat:
    inputs:
      original: creature
    value: options.mirror_cost_is_flat and original.level > my.level
  abilities_to_copy:
    inputs:
      original: creature
    value: a for a in original.abilities if not my has a by not a.worth_copying
  scores_to_copy:
    text: Best gain first.
    inputs:
      original: creature
    value: a for a in attributes if original[a] exists by (my[a] otherwise 0) - original[a]
  covets:
    inputs:
      original: creature
    value: any(a.worth_copying for a in my.abilities_to_copy(original))
  envies:
    inputs:
      original: creature
    value: not my.rated and (original.str otherwise 0) > max(12, my.str otherwise 0)
  mirror_originals: c for c in standing if c != my and my.can_afford(my.mirror_cost(c))

abilities:
  mirroring:
    name: Mirroring
    text: Copies one language, score or ability of someone present, for a minute a level.
    ruling: >
      It takes no action, and there is no save. The copy is a snapshot, one at a time, of anyone in the scene.
      Its length goes by the Riaspa's level, and runs to the end of a round. Wounds and spending stay.
      Mirroring itself can't be copied.
    react:
      use_mirror:
        after: combat_round.reveal
        when: my.active and not my has mirror_image and count(my.mirror_originals) > 0
        optional: any(my.covets(c) or my.envies(c) for c in my.mirror_originals)
        steps:
          original:
            choose: my.mirror_originals
            by: my
            default: first(c for c in my.mirror_originals if my.covets(c) or my.envies(c))
          copy: mirror(my, original)

  spell_echo:
    name: Spell echo
    text: Gives the effect of a spell that it has felt to someone within 3 inches, for 2 WIZ, or 4 against a higher level.
    ruling: >
      The Riaspa is still affected, and an echo can't be echoed. Someone who resists makes it an opposed Luck roll,
      which the resister wins on a tie, and a 1 and a 2 lose. The cost is paid either way.
    react:
      use_echo:
        after: affect.result
        as: target
        when: not echoed and my.can_afford(2)
        optional: yes
        steps:
          in_reach: c for c in standing if c != my and (c.side == my.side or scene.inches <= 3)
          affordable: c for c in in_reach if my.can_afford(if c.level > my.level then 4 else 2)
          deserving: c for c in affordable if (c.side != my.side) == (spell.cast_on == foe)
          echo_target:
            choose: affordable + list(my)
            ask: Who gets the echo of {spell}? Pick {my} for nobody.
            by: my
            default: first(deserving) otherwise my
          pass_on:
            when: echo_target != my
            heading: "{my} echoes {spell} at {echo_target}."
            do: echo(my, echo_target, spell, caster, extra_levels)

procedures:
  mirror:
    inputs:
      who: creature
      original: creature
    steps:
      unable:
        when: not who has mirroring
        refuse: "{who} can't mirror."
      pay: spend_magic(who, who.mirror_cost(original))
      drop_the_last: {revoke: mirror_image, from: who}
      mirrored_part:
        choose: mirrored_part
        by: who
        default: if who.covets(original) then an_ability else a_score
      mirrored_ability:
        when: mirrored_part == an_ability
        choose: who.abilities_to_copy(original)
        by: who
      mirrored_score:
        when: mirrored_part == a_score
        choose: who.scores_to_copy(original)
        by: who
        default: if who.envies(original) then str
      mirrored_language:
        when: mirrored_part == a_language
        choose: original.languages
        by: who
      score: if mirrored_score exists then copied_score(mirrored_score, original[mirrored_score])
      language: if mirrored_language exists then copied_language(mirrored_language)
      copy: mirrored_ability otherwise score otherwise language
      nothing_there:
        when: not copy exists
        refuse: "{original} has no such thing for {who} to copy."
      take:
        grant: mirror_image(original, copy)
        to: who
        lasts: who.level minutes
        say: "{who} mirrors {original}'s [{mirrored_ability}][{mirrored_score}][{mirrored_language}]."

  echo:
    inputs:
      who: creature
      target: creature
      spell: spell
      caster: creature
      extra_levels: {default: 0}
    steps:
      pay: spend_magic(who, if target.level > who.level then 4 else 2)
      resist_echo:
        ask: Does {target} resist?
        choose: [yes, no]
        by: target
        default: target.side != who.side and target.lk exists
      contest:
        when: resist_echo
        do: opposed_roll(who, target, lk)
      again:
        when: contest.success otherwise yes
        do: affect(spell, caster, target, extra_levels, echoed = yes)

conditions:
  mirror_image:
    text: Has a copy of something, until the original falls or leaves.
    inputs:
      original: creature
      copy: trait
    includes: this.copy
    until: not this.original.active

  copied_score:
    inputs:
      which: attribute
      score: number
    modify:
      this.which: {set: this.score}

  copied_language:
    inputs:
      language: text
    modify:
      languages: {add: this.language}
