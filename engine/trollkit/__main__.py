from trollkit.cli import main

main()
