// The class diagram of a lesson: a pupil's device, the server and the teacher's device.

#import "uml.typ": *

#let host = class("PupilHost", "net/client/pupil/host", 3, 7, 48, ("act(request)", "take_confirmation(…)"))
#let session = class("Session", "session/machine", 3, 31, 16)
#let record = class("PupilRecord", "net/client/pupil/record", 23, 31, 28, ("add_answer(…)",))
#let open = class("OpenClass", "net/server/classes/open_class", 74, 7, 32, ("handle(…)", "send_answers(…)"))
#let file = class("ClassFile", "net/server/classes/class_file", 65, 31, 19, ("add(step)",))
#let kept = class("Class", "net/class/record", 95, 31, 20, ("waiting",))
#let teacher = class("Teacher", "net/class/teacher", 129, 7, 38, ("poll()", "acknowledge()"))
#let table = class("ClassTable", "net/class/table", 129, 31, 19, ("by_child()",))
#let stored = class("TableFile", "net/class/table_file", 151, 31, 16, ("write(…)",))

#diagram(44.5, {
  zone([Each pupil's device], 0, 0, 54, 44.5)
  zone([The server], 62, 0, 56, 44.5)
  zone([The teacher's device], 126, 0, 44, 44.5)
  for shape in (host, session, record, open, file, kept, teacher, table, stored) { shape.body }

  for (whole, part, x, count) in (
    (host, session, 11, [0..1]), (host, record, 37, [1]), (open, file, 79, [1]),
    (teacher, table, 138.5, [1]), (teacher, stored, 159, [1]),
  ) {
    owns(south(whole, x), north(part, x))
    note(x, 28.3, count, side: "right")
  }
  owns(east(file, 36.5), west(kept, 36.5))
  note(91.5, 36.5)[0..1]

  for (from, to, reply) in ((host, open, [confirms]), (open, teacher, [has stored])) {
    let middle = (from.x + from.width + to.x) / 2
    depends(east(from, 11), west(to, 11))
    note(middle, 11)[answers]
    depends(west(to, 18), east(from, 18))
    note(middle, 18, reply)
  }
})
