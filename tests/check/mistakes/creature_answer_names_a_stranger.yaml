rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      choices: {foe: Ogre}  # error: no creature ... Jax
