//! Bevy's `children!`, with each child in a box.
//!
//! Bevy's own makes a whole tree one type, and each branch of it another. The code that spawns
//! them all would be megabytes of the browser's download.

use bevy::prelude::*;

type Child = Box<dyn FnOnce(&mut ChildSpawner) + Send + Sync>;

/// A bundle that gives an entity these children.
#[macro_export]
macro_rules! children {
    [$($child:expr),* $(,)?] => {
        $crate::boxed_children(vec![$($crate::boxed_child($child)),*])
    };
}

#[doc(hidden)]
pub fn boxed_child(child: impl Bundle) -> Child {
    Box::new(|parent| _ = parent.spawn(child))
}

#[doc(hidden)]
pub fn boxed_children(children: Vec<Child>) -> impl Bundle {
    Children::spawn(SpawnWith(|parent: &mut ChildSpawner| {
        children.into_iter().for_each(|spawn| spawn(parent));
    }))
}
