fieldbook.lesson.LessonPlayer
fieldbook.lesson.Inspector
fieldbook.lesson.ComparisonTool
fieldbook.live.KeepTool
