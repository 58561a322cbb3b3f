//! A server's address, a room's code, and the link that is made of both.

use std::fmt;
use std::net::Ipv4Addr;
use std::ops::RangeInclusive;

use platform::random_number;
use rules::with_plain_digits;
use serde::{Deserialize, Serialize};
use store::typed_address;
use url::{Host, Url};

/// Where the WebSocket is, within the server's address.
pub(crate) const SOCKET_PATH: &str = "room";
/// The letters of a code, no two of which look alike.
const CODE_LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 12;
/// How many digits a class's number may have.
pub(crate) const NUMBER_LENGTHS: RangeInclusive<usize> = 6..=9;
const BY_WAY_OF_A_SITE: &str = "#join=";

/// A room's name and its only secret: sixty random bits, safe as a file's name.
///
/// A class has one too, and while its door is open also a short number that stands for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    pub fn random() -> Self {
        let bits = random_number();
        let letter = |place: usize| char::from(CODE_LETTERS[(bits >> (5 * place)) as usize % 32]);
        Self((0..CODE_LENGTH).map(letter).collect())
    }

    /// Whether it is a class's short number.
    pub fn is_a_number(&self) -> bool {
        NUMBER_LENGTHS.contains(&self.0.len()) && self.0.bytes().all(|it| it.is_ascii_digit())
    }

    /// As it is copied by hand, or from the end of a sentence.
    fn typed(text: &str) -> Option<Self> {
        let meant = |letter: char| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let text = with_plain_digits(&text.replace("%20", ""));
        let letters = text.chars().filter(|it| it.is_alphanumeric()).map(meant);
        letters.collect::<String>().try_into().ok()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_whole =
            text.len() == CODE_LENGTH && text.bytes().all(|it| CODE_LETTERS.contains(&it));
        Some(Self(text)).filter(|code| is_whole || code.is_a_number()).ok_or("not a room's code")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The folder of a site that has rooms, as `http` or `https`. It ends with a slash.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerAddress(Url);

impl ServerAddress {
    /// Without a scheme, one with a port or a numbered host is taken to be at home, and so plain.
    pub fn typed(text: &str) -> Option<Self> {
        let mut url = typed_address(text, |host| {
            host.contains(':')
                || host.parse::<Ipv4Addr>().is_ok()
                || host.to_lowercase() == "localhost"
        })?;
        let folder = url.path().trim_end_matches("/index.html").trim_end_matches('/');
        url.set_path(&format!("{folder}/"));
        Some(Self(url))
    }

    pub(crate) fn at_home(address: Ipv4Addr, port: u16) -> Self {
        Self(Url::parse(&format!("http://{address}:{port}")).expect("it is a valid address"))
    }

    /// Whether only its own network can reach it.
    pub fn is_at_home(&self) -> bool {
        let Some(Host::Ipv4(address)) = self.0.host() else { return false };
        address.is_private() || address.is_loopback() || address.is_link_local()
    }

    pub fn port(&self) -> u16 {
        self.0.port_or_known_default().unwrap_or_default()
    }

    /// As a browser names a page that came from here.
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    pub fn socket(&self) -> String {
        format!("{self}{SOCKET_PATH}").replacen("http", "ws", 1)
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomLink {
    pub server: ServerAddress,
    pub code: RoomCode,
}

impl RoomLink {
    /// It may also follow `#join=`, in a link to a site that has no rooms of its own. A class's
    /// number may follow the address after a space.
    pub fn typed(text: &str) -> Option<Self> {
        let link = text.split_once(BY_WAY_OF_A_SITE).map_or(text, |(_, link)| link);
        // An app that passes a link on may spell its second `#` out.
        let Some((server, code)) = link.split_once('#').or_else(|| link.split_once("%23")) else {
            let (server, number) = link.trim().split_once(char::is_whitespace)?;
            return Self::with_number(ServerAddress::typed(server)?, number);
        };
        Some(Self { server: ServerAddress::typed(server)?, code: RoomCode::typed(code)? })
    }

    /// The link to a class on a known server, from its number as it was typed.
    pub fn with_number(server: ServerAddress, typed: &str) -> Option<Self> {
        Some(Self { server, code: RoomCode::typed(typed).filter(RoomCode::is_a_number)? })
    }

    /// For the browser game at `site` to open.
    pub fn at_site(&self, site: &str) -> String {
        match ServerAddress::typed(site).is_none_or(|site| site == self.server) {
            true => self.to_string(),
            false => format!("{site}{BY_WAY_OF_A_SITE}{self}"),
        }
    }
}

/// The code comes after the `#`, so that it reaches no proxy's log.
impl fmt::Display for RoomLink {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}#{}", self.server, self.code)
    }
}
