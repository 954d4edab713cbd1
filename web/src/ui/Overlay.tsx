import {
  createContext,
  type Dispatch,
  type ReactNode,
  type SetStateAction,
  useContext,
  useEffect,
  useRef,
  useState,
} from "react";
import { useServices } from "./useServices";

type Show = Dispatch<SetStateAction<JSX.Element | undefined>>;

const OverlayContext = createContext<Show>(() => {});

/** Shows a dialog in place of any other or, given nothing, closes it. */
export function useOverlay(): Show {
  return useContext(OverlayContext);
}

/** Holds the one open dialog, so that it outlives the row that opened it. Leaving the screen closes it. */
export function OverlayHost({ children }: { children: ReactNode }): JSX.Element {
  const { navigation } = useServices();
  const [dialog, setDialog] = useState<JSX.Element>();
  useEffect(
    () => navigation.route.subscribe(() => navigation.lastKind === "follow" || setDialog(undefined)),
    [navigation],
  );
  return (
    <OverlayContext.Provider value={setDialog}>
      {children}
      {dialog}
    </OverlayContext.Provider>
  );
}

/** Closes the dialog that it is used in. After a slow reply, another may have taken that one's place. */
export function useClose(): () => void {
  const show = useOverlay();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  return () => isOpen.current && show(undefined);
}
