fieldbook.lesson.Inspector
fieldbook.lesson.ComparisonTool
fieldbook.lesson.LessonPlayer
fieldbook.play.PlayTool
