extends: [../base.yaml]
abilities:
  gift:
    react:
      dodge:
        after: hurts.taken  # error: no procedure `hurts` ... `hurt`
        as: target
        steps: {cheer: {say: Ha}}
