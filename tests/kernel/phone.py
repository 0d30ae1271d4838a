"""A phone, made of Google's Bluetooth stack, Bumble, which shares no code with BlueZ.

It runs on the host. Its radio is one of the guest's `btvirt`, and it plays by the guest's clock.
"""

import asyncio
import socket
import subprocess
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from itertools import count, cycle
from typing import Any

from bumble import a2dp, avc, avdtp, avrcp, core, hci
from bumble.device import Connection, Device, DeviceConfiguration
from bumble.keys import MemoryKeyStore
from bumble.pairing import PairingConfig, PairingDelegate
from bumble.rtp import MediaPacket
from bumble.transport.common import StreamPacketSink, StreamPacketSource

from tests.kernel.box import PATIENCE_S

# The first radio that btvirt makes.
BOX = "00:AA:01:00:00:00"
RATE = 44100
_TRACK_MS = 3_600_000
_SMARTPHONE = 0x5A020C
_PACKET_FRAMES = 15
_PACKET_SAMPLES = 128 * _PACKET_FRAMES
PACKETS_A_SECOND = RATE / _PACKET_SAMPLES
_LOOP_SAMPLES = 147 * _PACKET_SAMPLES
_CLASSIC = core.PhysicalTransport.BR_EDR
_Sbc = a2dp.SbcMediaCodecInformation
_Answer = avc.ResponseFrame.ResponseCode
_CODEC = avdtp.MediaCodecCapabilities(
    avdtp.AVDTP_AUDIO_MEDIA_TYPE,
    a2dp.A2DP_SBC_CODEC_TYPE,
    _Sbc(
        _Sbc.SamplingFrequency.SF_44100,
        _Sbc.ChannelMode.JOINT_STEREO,
        _Sbc.BlockLength.BL_16,
        _Sbc.Subbands.S_8,
        _Sbc.AllocationMethod.LOUDNESS,
        minimum_bitpool_value=2,
        maximum_bitpool_value=53,
    ),
)


class NoKey(Exception):
    """The box took the connection, and refused to pair."""


class Phone:
    """Each method waits until it is done."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._keys = MemoryKeyStore()
        self._link: Connection | None = None
        self._is_playing = False
        self._numbers = count()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    @property
    def is_connected(self) -> bool:
        return self._link is not None

    @property
    def played_s(self) -> float:
        """Of its present track."""
        return self._remote.position_ms / 1000

    def switch_on(self, radio: socket.socket, clock: socket.socket) -> None:
        """`clock` gives a byte whenever a packet of sound is due. Pairings are kept."""
        self._link, self._is_playing = None, False
        self._do(self._switch_on(radio))
        self._loop.call_soon_threadsafe(self._loop.add_reader, clock, self._send, clock)

    def look_around(self) -> dict[str, int]:
        """The class of each device that can be seen, by its address."""
        return self._do(self._look_around())

    @contextmanager
    def second_in_line(self, first: "Phone") -> Iterator[None]:
        """btvirt takes a link to have one number at both ends, and each end counts for itself.

        So before it is the box's second link, this phone makes a first link of its own.
        """
        spare = self._do(self._device.connect(first.address, transport=_CLASSIC))
        yield
        self._do(spare.disconnect())

    def link(self, *, bonding: bool = True) -> None:
        """Pairs if it has to, and opens the channels for sound and titles."""
        self._do(self._link_to_box(bonding))

    def play(self, title: str, artist: str, hertz: int = 440) -> None:
        self._do(self._play(title, artist, _tone(hertz)))

    def pause(self) -> None:
        self._do(self._pause())

    def resume(self) -> None:
        self._do(self._resume())

    def set_volume(self, volume: int) -> None:
        """From 0 to 127. The samples stay as they are, and the speaker is told."""
        self._do(self._remote.set_volume(volume))

    def leave(self) -> None:
        """With no goodbye to any channel, as when Bluetooth is switched off."""
        self._do(self._leave())

    def _do(self, work: Coroutine[Any, Any, Any]) -> Any:
        limited = asyncio.wait_for(work, PATIENCE_S)
        return asyncio.run_coroutine_threadsafe(limited, self._loop).result()

    async def _switch_on(self, radio: socket.socket) -> None:
        channel, source = await self._loop.create_unix_connection(StreamPacketSource, sock=radio)
        config = DeviceConfiguration(
            name=self.name,
            class_of_device=_SMARTPHONE,
            classic_enabled=True,
            le_enabled=False,
            classic_sc_enabled=False,
            classic_smp_enabled=False,
            discoverable=False,
        )
        self._device = device = Device.from_config_with_hci(
            config, source, StreamPacketSink(channel)
        )
        device.keystore = self._keys
        device.sdp_service_records = {
            0x10001: a2dp.make_audio_source_service_sdp_records(0x10001),
            0x10002: avrcp.TargetServiceSdpRecord(0x10002).to_service_attributes(),
            0x10003: avrcp.ControllerServiceSdpRecord(0x10003).to_service_attributes(),
        }
        device.on("connection", self._connected)
        self._remote = _Remote()
        self._remote.listen(device)
        avdtp.Listener.for_device(device).on("connection", self._offer_sound)
        await device.power_on()
        # btvirt asks for one packet at a time, which an emulated guest cannot keep up.
        device.host.acl_packet_queue.max_in_flight = 64
        self.address = device.public_address.to_string(with_type_qualifier=False)

    def _connected(self, link: Connection) -> None:
        if link.peer_address != hci.Address(BOX, hci.Address.PUBLIC_DEVICE_ADDRESS):
            return
        self._link = link
        link.on("disconnection", lambda _: self._disconnected(link))

    def _disconnected(self, link: Connection) -> None:
        if link is self._link:
            self._link = None
            self._is_playing = False
            # Bumble would go on answering them, under labels that BlueZ has given to new questions.
            self._remote.notification_listeners.clear()

    async def _look_around(self) -> dict[str, int]:
        found, over = {}, asyncio.Event()

        def see(address: hci.Address, kind: int, *_: object) -> None:
            found[address.to_string(with_type_qualifier=False)] = kind

        self._device.on("inquiry_result", see)
        self._device.once("inquiry_complete", over.set)
        await self._device.start_discovery(auto_restart=False)
        await over.wait()
        self._device.remove_listener("inquiry_result", see)
        return found

    async def _link_to_box(self, bonding: bool) -> None:
        screen = PairingDelegate(PairingDelegate.IoCapability.DISPLAY_OUTPUT_AND_YES_NO_INPUT)
        self._device.pairing_config_factory = lambda _: PairingConfig(
            mitm=True, bonding=bonding, delegate=screen
        )
        link = await self._device.connect(BOX, transport=_CLASSIC)
        # btvirt asks the box for this at its first pairing only, and never passes it on again.
        link.pairing_peer_io_capability = hci.IoCapability.DISPLAY_YES_NO
        await avdtp.find_avdtp_service_with_connection(link)
        had_key = bool(await self._keys.get_all())
        try:
            await link.authenticate()
        except (hci.HCI_Error, asyncio.CancelledError) as error:  # The box may simply hang up.
            await self._leave()
            if had_key or not await self._keys.get_all():
                raise NoKey from error
            # They have paired, but btvirt has told only the box, if that has ever asked for a key.
            await self._link_to_box(bonding)
            return
        await link.encrypt()
        await link.cancel_on_disconnection(self._open_channels(link))

    async def _open_channels(self, link: Connection) -> None:
        sound = await avdtp.Protocol.connect(link)
        await sound.discover_remote_endpoints()
        sink = sound.find_remote_sink_by_codec(_CODEC.media_type, _CODEC.media_codec_type)
        configured = asyncio.Event()
        answer = sound.on_discover_command

        # BlueZ 5.66 asks this while it configures the stream. If the answer comes before
        # BlueALSA's, it replies to the phone with the wrong transaction label.
        async def answer_later(command: avdtp.Discover_Command) -> avdtp.Message | None:
            await configured.wait()
            return await answer(command)

        sound.on_discover_command = answer_later
        self._offer_sound(sound)
        await sound.create_stream(self._source, sink)
        configured.set()
        await self._source.stream.open()
        await self._remote.connect(link)

    def _offer_sound(self, sound: avdtp.Protocol) -> None:
        self._source = sound.add_source(_CODEC, None)

    async def _play(self, title: str, artist: str, packets: Iterator[bytes]) -> None:
        self._is_playing = False
        self._packets = packets
        self._remote.choose(title, artist)
        await self._resume()

    async def _resume(self) -> None:
        stream = self._source.stream
        if stream.state != avdtp.State.STREAMING:
            await self._source.protocol.start([self._sink_id()])
            stream.change_state(avdtp.State.STREAMING)
        self._remote.set_status(avrcp.PlayStatus.PLAYING)
        self._is_playing = True

    async def _pause(self) -> None:
        self._is_playing = False
        self._remote.set_status(avrcp.PlayStatus.PAUSED)
        await self._source.protocol.suspend([self._sink_id()])
        self._source.stream.change_state(avdtp.State.OPEN)

    def _sink_id(self) -> int:
        return self._source.stream.remote_endpoint.seid

    def _send(self, clock: socket.socket) -> None:
        beats = b""
        with suppress(ConnectionError):
            beats = clock.recv(100)
        if not beats:
            self._loop.remove_reader(clock)
        for _ in beats if self._is_playing else ():
            number, payload = next(self._numbers), next(self._packets)
            stamp = number * _PACKET_SAMPLES
            packet = MediaPacket(2, 0, 0, 0, number & 0xFFFF, stamp, 0, [], 96, payload)
            self._source.stream.send_media_packet(packet)
            self._remote.position_ms += 1000 / PACKETS_A_SECOND

    async def _leave(self) -> None:
        self._is_playing = False
        if self._link:
            with suppress(hci.HCI_Error):  # The box may have hung up first.
                await self._link.disconnect()


class _Remote(avrcp.Protocol):
    """Bumble's AVRCP, with the answers about a track that it lacks."""

    def __init__(self) -> None:
        events = [avrcp.EventId.PLAYBACK_STATUS_CHANGED, avrcp.EventId.TRACK_CHANGED]
        super().__init__(avrcp.Delegate(events))
        self.position_ms = 0.0
        self._about: dict[avrcp.MediaAttributeId, str] = {}

    def choose(self, title: str, artist: str) -> None:
        about = avrcp.MediaAttributeId
        self._about = {about.TITLE: title, about.ARTIST_NAME: artist}
        self.position_ms = 0
        self.delegate.current_track_uid = 0
        self.notify_track_changed(0)

    def set_status(self, status: avrcp.PlayStatus) -> None:
        self.delegate.playback_status = status
        self.notify_playback_status_changed(status)

    async def set_volume(self, volume: int) -> None:
        control = avc.CommandFrame.CommandType.CONTROL
        await self.send_avrcp_command(control, avrcp.SetAbsoluteVolumeCommand(volume))

    def _on_command_pdu(self, pdu_id: avrcp.PduId, pdu: bytes) -> None:
        if pdu_id == avrcp.PduId.GET_ELEMENT_ATTRIBUTES:
            utf8 = avrcp.CharacterSetId.UTF_8
            answer = avrcp.GetElementAttributesResponse(
                [avrcp.MediaAttribute(key, utf8, text) for key, text in self._about.items()]
            )
        elif pdu_id == avrcp.PduId.GET_PLAY_STATUS:
            status = self.delegate.playback_status
            answer = avrcp.GetPlayStatusResponse(_TRACK_MS, int(self.position_ms), status)
        else:
            super()._on_command_pdu(pdu_id, pdu)
            return
        label, self.receive_command_state = self.receive_command_state.transaction_label, None
        self.send_avrcp_response(label, _Answer.IMPLEMENTED_OR_STABLE, answer)


def _tone(hertz: int) -> Iterator[bytes]:
    """Packets without end, at a low bit rate, which spares the guest."""
    # This is a whole number of packets, and of waves at any multiple of 5 Hz.
    wave = f"aevalsrc=0.5*sin(2*PI*{hertz}*t):s={RATE},atrim=end_sample={_LOOP_SAMPLES}"
    encode = ["-ac", "2", "-b:a", "96k", "-f", "sbc", "-"]
    command = ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", wave, *encode]
    sbc = subprocess.run(command, capture_output=True, check=True).stdout
    size = len(sbc) * _PACKET_SAMPLES // _LOOP_SAMPLES
    return cycle(bytes([_PACKET_FRAMES]) + sbc[at : at + size] for at in range(0, len(sbc), size))
