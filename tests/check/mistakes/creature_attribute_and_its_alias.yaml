rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      attributes: {str: 12, ST: 13}  # error: given twice
