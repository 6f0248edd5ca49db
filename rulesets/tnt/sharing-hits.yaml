options:
  spite_stacks:
    text: Whether the winner's spite comes on top of its hits. If not, a victim takes only the larger of the two.
    ruling: On top. No source settles it for 7.5.
    default: yes

formulas:
  strongest_rival:
    ruling: With three or more sides, each is measured against the best of the others, and deals its spite to them.
    inputs:
      ours: side_total
      totals: list of side_total
    value: first(t for t in totals if t.side != ours.side by -t.total)

  even_part:
    text: One creature's part of an amount that is dealt round in this order, a point at a time.
    inputs:
      amount: number
      who: creature
      order: list of creature
    value: ceil((amount - position(who, order) + 1) / count(order))

stats:
  exposed:
    text: Whether it takes a share of its side's hits and spite.
    value: yes
  takes_hits_last:
    text: Whether odd points go to others first.
    value: no

procedures:
  share_out:
    text: Deals one side the margin by which it lost, and the spite that it was dealt.
    ruling: Both are shared evenly. Odd points go to non-wizards first, and then in listed order.
    inputs:
      ours: side_total
      totals: list of side_total
    steps:
      theirs: strongest_rival(ours, totals)
      lost_by: max(0, theirs.total - ours.total)
      margin:
        ruling: What spells and missiles have dealt is part of the margin, not extra.
        value: max(0, lost_by - theirs.direct)
      spite: sum(t.spite for t in totals if strongest_rival(t, totals).side == ours.side)
      victims: c for c in ours.members if c.exposed by c.takes_hits_last
      spite_order: victims
      tell:
        when: margin < lost_by
        say: "Spells and missiles have dealt {lost_by - margin} of that already."
      shares:
        for: who in victims
        do: take_share(who, victims, margin, even_part(spite, who, spite_order), theirs)

  take_share:
    inputs:
      who: creature
      victims: list of creature
      margin: number
      spite_share: number
      theirs: side_total
    steps:
      hits: if margin > 0 then even_part(margin, who, victims) else 0
      blow:
        when: hits > 0
        do: hurt(who, hits, melee, theirs.members)
      all_spite: spite_share + who.spite_aimed_at_me
      covered: if options.spite_stacks then 0 else blow.through otherwise 0
      sting:
        when: all_spite > covered
        do: hurt(who, all_spite - covered, spite, theirs.members)
