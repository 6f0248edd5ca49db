format: 2  # error: format 2 ... newer trollkit
