extends: [../base.yaml]
abilities:
  gift:
    react:
      dodge:  # error: `after`, `every` or `upon`
        steps: {cheer: {say: Ha}}
