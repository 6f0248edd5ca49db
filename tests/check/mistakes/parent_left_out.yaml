monsters:  # error: no section `monsters` ... `extends`
  newt: {mr: 24}
