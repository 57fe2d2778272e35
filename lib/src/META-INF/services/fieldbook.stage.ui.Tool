fieldbook.lesson.Inspector
fieldbook.lesson.ComparisonTool
fieldbook.lesson.LessonPlayer
fieldbook.live.KeepTool
