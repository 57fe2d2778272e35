fieldbook.live.KeepTool
