fieldbook.support.Spy
