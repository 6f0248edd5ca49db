extends: [../base.yaml]
abilities:
  gift:
    react:
      dodge:
        every: round
        limit: once  # error: `1 per round`
        steps: {cheer: {say: Ha}}
