rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      weapons: broadsword, broadsword  # error: [broadsword, broadsword]
